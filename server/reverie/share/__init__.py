"""`--share`: a public address for one evening, through a Cloudflare quick tunnel."""
