# For the monitoring profile of compose.yaml.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yaml]

scrape_configs:
  - job_name: driftyard
    static_configs:
      - targets: ["server:9815"]
