"""From parsed statements to an answer: how the licence renews, and which time limits are the notice window."""
