"""What the host says and accepts in Say My Name."""
