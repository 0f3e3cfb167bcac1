"""Top Dog's rules, and what each seat may see."""
