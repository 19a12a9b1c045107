# The manual's links lead somewhere, its names exist, and it leaves out no page and no header.
exec python3 "$(dirname "$0")/links.py"
