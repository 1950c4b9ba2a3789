"""Every renderer builds on these replies, texts, menus, component ids and ways of wording steps."""
