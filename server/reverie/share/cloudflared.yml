# Given to cloudflared in place of the user's own file, whose ingress rules would answer 404 for a quick tunnel.
no-autoupdate: true
