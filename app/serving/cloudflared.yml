# Given no file, cloudflared reads the user's own, whose `ingress` rules win over --url: the link would then lead to
# some other service of theirs.
no-autoupdate: true
