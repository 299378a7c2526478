"""What a clause's statements mean: their roles, the way of renewing, the window, and who must act."""
