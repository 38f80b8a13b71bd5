# Prometheus alert rules for servers that are scraped under the job name `driftyard`.
groups:
  - name: driftyard
    rules:
      - alert: DriftyardDown
        expr: up{job="driftyard"} == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer"
          description: Check that it is running, and that it was started with --http.

      - alert: DriftyardTickStuck
        expr: driftyard_heartbeat_age_seconds > 3
        for: 30s
        labels: {severity: critical}
        annotations:
          summary: "The tick of {{ $labels.instance }} is stuck"
          description: The process lives, but nobody can play. Restart it.

      - alert: DriftyardRestarting
        expr: changes(process_start_time_seconds{job="driftyard"}[30m]) >= 3
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has restarted {{ $value }} times in half an hour"
          description: The end of each run's log gives the cause.

      - alert: DriftyardTicksLate
        expr: rate(driftyard_ticks_late_total[5m]) / rate(driftyard_ticks_total[5m]) > 0.05
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the ticks of {{ $labels.instance }} are late"
          description: >-
            If ticks are short, other work or a CPU limit is taking its core. If they are long, lower
            max_players or bots.

      - alert: DriftyardNearItsLimit
        expr: rate(driftyard_tick_seconds_sum[5m]) > 0.75
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} spends {{ $value | humanizePercentage }} of its time ticking"
          description: The dashboard shows which phase takes it. More players will make ticks late.

      - alert: DriftyardOverloaded
        expr: avg_over_time(driftyard_snapshot_share[5m]) < 0.9
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} sends only {{ $value | humanizePercentage }} of its snapshots"
          description: >-
            It is short of processor time, and sends every player less to keep the world's pace. Give
            it a faster core to itself, or lower max_players or bots.

      - alert: DriftyardSaveFailing
        expr: driftyard_save_failing == 1 or driftyard_unsaved_seconds > 60
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} is not saving"
          description: >-
            Its disk is full, failing or very slow. Mend that before a restart, which would lose what
            has not been saved.

      - alert: DriftyardBackupFailing
        expr: increase(driftyard_backup_failures_total[30m]) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} could not make a backup"
          description: Its log gives the cause.

      # With few players, one bad line would look like the server's.
      - alert: DriftyardPacketLoss
        expr: >-
          rate(driftyard_snapshots_lost_total[5m]) / rate(driftyard_snapshots_sent_total[5m]) > 0.1
          and driftyard_players >= 4
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} loses {{ $value | humanizePercentage }} of its snapshots"
          description: Compare the traffic that it sends with what its line can carry.

      - alert: DriftyardFull
        expr: increase(driftyard_refusals_total{stage="admission", reason="full"}[10m]) > 5
        for: 10m
        labels: {severity: info}
        annotations:
          summary: "{{ $labels.instance }} is full, and is turning players away"
          description: Raise max_players if its ticks are short, or start another server.

      - alert: DriftyardFlooded
        expr: sum without (reason) (rate(driftyard_refusals_total{stage="gate"}[5m])) > 1000
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is dropping {{ $value | humanize }} datagrams a second"
          description: If ticks are late as well, filter the traffic before it reaches the machine.
