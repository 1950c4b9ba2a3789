"""Tables: their settings, their GMs and the channels that share them."""
