"""Games that travel in a token, which the browser keeps."""
