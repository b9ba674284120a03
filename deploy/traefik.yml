# One server behind Traefik, for its file provider. Put in your host name, and set TRUST_PROXY=1.
http:
  routers:
    tanks:
      # With BASE_PATH=/tanks, the prefix is `/tanks`.
      rule: Host(`tanks.example.org`) && PathPrefix(`/`)
      service: tanks
  services:
    tanks:
      loadBalancer:
        servers:
          - url: http://127.0.0.1:2567
