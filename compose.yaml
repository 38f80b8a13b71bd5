# docker compose up -d                        a server on UDP port 27815
# docker compose --profile monitoring up -d   and Grafana, at http://127.0.0.1:3000
#
# Settings go in a file named .env beside this one: see docs/operators.md.
name: driftyard

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # It rotates, where Docker's default fills the disk.

services:
  server:
    <<: *confined
    image: driftyard-server
    build:
      context: .
      dockerfile: deploy/Dockerfile
    pull_policy: build
    env_file:
      - {path: .env, required: false}
    environment:
      DRIFTYARD_PORT: ${DRIFTYARD_PORT:-27815}
      # For Prometheus. It is not published.
      DRIFTYARD_HTTP: 0.0.0.0:9815
    ports:
      # IPv4 alone: Docker would take IPv6 through a proxy, which gives all players one address.
      - 0.0.0.0:${DRIFTYARD_PORT:-27815}:${DRIFTYARD_PORT:-27815}/udp
    volumes:
      - data:/data

  prometheus:
    <<: *confined
    profiles: [monitoring]
    image: docker.io/prom/prometheus:v3.5.0
    ports:
      - 127.0.0.1:9090:9090
    volumes:
      - ./deploy/monitoring:/etc/prometheus:ro
      - prometheus:/prometheus

  grafana:
    <<: *confined
    profiles: [monitoring]
    image: docker.io/grafana/grafana:12.1.0
    depends_on: [prometheus]
    environment:
      # It has no accounts, and so no default password. Whoever reaches the port may only look.
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_AUTH_BASIC_ENABLED: "false"
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_ANONYMOUS_ORG_ROLE: Viewer
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/driftyard/dashboard.json
    ports:
      - 127.0.0.1:3000:3000
    tmpfs: [/tmp]
    volumes:
      - ./deploy/monitoring:/etc/driftyard:ro
      - ./deploy/monitoring/grafana:/etc/grafana/provisioning:ro
      - grafana:/var/lib/grafana

volumes:
  data:
  prometheus:
  grafana:
