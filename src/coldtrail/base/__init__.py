"""What every other package needs: errors, files, caches and random streams."""
