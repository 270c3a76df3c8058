"""What people bring in and take away: backups, campaign files and rosters."""
