"""What can happen at a Rookwood table. These shapes are stored: change one only with an upgrade."""
