"""From a PDF, DOCX or text file to the words that a person sees on each page."""
