"""What people may do, a file for each chapter of the rules."""
