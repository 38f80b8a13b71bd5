# For `promtool test rules`. In each case one alert fires for the server `bad`, and none for `good`.
rule_files: [../../deploy/monitoring/alerts.yaml]
tests:
  - name: a server that is down, and not one that missed a scrape
    interval: 1m
    input_series:
      - series: up{job="driftyard",instance="bad"}
        values: 1 0x30
      - series: up{job="driftyard",instance="good"}
        values: 1x19 0 1x10
    promql_expr_test:
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="DriftyardDown",instance="bad"}', value: 1}]
  - name: a stuck tick, and not an idle one
    interval: 1m
    input_series:
      - series: driftyard_heartbeat_age_seconds{instance="bad"}
        values: 0+60x30
      - series: driftyard_heartbeat_age_seconds{instance="good"}
        values: 0.5x30
    promql_expr_test:
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="DriftyardTickStuck",instance="bad"}', value: 1}]
  - name: three restarts, and not one
    interval: 1m
    input_series:
      - series: process_start_time_seconds{job="driftyard",instance="bad"}
        values: 1x4 2x4 3x4 4x15
      - series: process_start_time_seconds{job="driftyard",instance="good"}
        values: 1x4 2x25
    promql_expr_test:
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="DriftyardRestarting",instance="bad"}', value: 1}]
  - name: a tenth of ticks late, and not a hundredth
    interval: 1m
    input_series:
      - series: driftyard_ticks_total{instance="bad"}
        values: 0+3600x30
      - series: driftyard_ticks_total{instance="good"}
        values: 0+3600x30
      - series: driftyard_ticks_late_total{instance="bad"}
        values: 0+360x30
      - series: driftyard_ticks_late_total{instance="good"}
        values: 0+36x30
    promql_expr_test:
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="DriftyardTicksLate",instance="bad"}', value: 1}]
  - name: 50 s of ticking a minute, and not 30
    interval: 1m
    input_series:
      - series: driftyard_tick_seconds_sum{instance="bad"}
        values: 0+50x30
      - series: driftyard_tick_seconds_sum{instance="good"}
        values: 0+30x30
    promql_expr_test:
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="DriftyardNearItsLimit",instance="bad"}', value: 1}]
  - name: snapshots that are withheld for long, and not for a minute
    interval: 1m
    input_series:
      - series: driftyard_snapshot_share{instance="bad"}
        values: 0.7x30
      - series: driftyard_snapshot_share{instance="good"}
        values: 1x16 0.7 1x13
    promql_expr_test:
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="DriftyardOverloaded",instance="bad"}', value: 1}]
  - name: a commit that keeps failing, and not one that failed once
    interval: 1m
    input_series:
      - series: driftyard_save_failing{instance="bad"}
        values: 1x30
      - series: driftyard_save_failing{instance="good"}
        values: 0x19 1 0x10
    promql_expr_test:
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="DriftyardSaveFailing",instance="bad"}', value: 1}]
  - name: a commit that never ends
    interval: 1m
    input_series:
      - series: driftyard_unsaved_seconds{instance="bad"}
        values: 0+60x30
      - series: driftyard_unsaved_seconds{instance="good"}
        values: 3x30
    promql_expr_test:
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="DriftyardSaveFailing",instance="bad"}', value: 1}]
  - name: a new failure of a backup, and not an old one
    interval: 1m
    input_series:
      - series: driftyard_backup_failures_total{instance="bad"}
        values: 0x10 1x20
      - series: driftyard_backup_failures_total{instance="good"}
        values: 1x30
    promql_expr_test:
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="DriftyardBackupFailing",instance="bad"}', value: 1}]
  - name: loss among many players, and not one player's
    interval: 1m
    input_series:
      - series: driftyard_snapshots_sent_total{instance="bad"}
        values: 0+1000x30
      - series: driftyard_snapshots_sent_total{instance="good"}
        values: 0+1000x30
      - series: driftyard_snapshots_lost_total{instance="bad"}
        values: 0+200x30
      - series: driftyard_snapshots_lost_total{instance="good"}
        values: 0+200x30
      - series: driftyard_players{instance="bad"}
        values: 8x30
      - series: driftyard_players{instance="good"}
        values: 1x30
    promql_expr_test:
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="DriftyardPacketLoss",instance="bad"}', value: 1}]
  - name: players turned away all the time, and not one
    interval: 1m
    input_series:
      - series: driftyard_refusals_total{stage="admission",reason="full",instance="bad"}
        values: 0+2x30
      - series: driftyard_refusals_total{stage="admission",reason="full",instance="good"}
        values: 0x5 1x25
    promql_expr_test:
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="DriftyardFull",instance="bad"}', value: 1}]
  - name: a flood that is spread over reasons, and not stray datagrams
    interval: 1m
    input_series:
      - series: driftyard_refusals_total{stage="gate",reason="flood",instance="bad"}
        values: 0+40000x30
      - series: driftyard_refusals_total{stage="gate",reason="flood",instance="good"}
        values: 0+60x30
      - series: driftyard_refusals_total{stage="gate",reason="malformed",instance="bad"}
        values: 0+40000x30
      - series: driftyard_refusals_total{stage="gate",reason="malformed",instance="good"}
        values: 0+60x30
    promql_expr_test:
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: [{labels: '{alertname="DriftyardFlooded",instance="bad"}', value: 1}]
