"""What can happen at a Between & Beyond table. These shapes are stored: change one only with an upgrade."""
