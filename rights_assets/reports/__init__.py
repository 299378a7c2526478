"""What people read: the views, the workbook, the calendar and the printable report."""
