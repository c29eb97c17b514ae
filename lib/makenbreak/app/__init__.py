"""Start-up, the loop and the router."""
