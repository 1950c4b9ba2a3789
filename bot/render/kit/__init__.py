"""What every renderer builds on: replies, text, menus, component ids and the wording of steps."""
