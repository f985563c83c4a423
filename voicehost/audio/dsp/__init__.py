"""Signal processing on blocks of samples. No device and no thread."""
