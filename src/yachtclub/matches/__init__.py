"""An online match's life: its start, its timeouts, its CPU turns and its host."""
