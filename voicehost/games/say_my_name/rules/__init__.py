"""Say My Name's rules, for teams and for Everyone vs. Everyone."""
