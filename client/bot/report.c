#include "client/bot/report.h"

#include <math.h>
#include <stdio.h>

static void add_rates(Report *report, const Tally *tally) {
    double seconds = tally->last.time - tally->first.time;
    double per_second = seconds > 0 ? 1 / seconds : 0;
    double kbit = (double)(tally->last.bytes - tally->first.bytes) * 8e-3 * per_second;
    double snapshots = (double)(tally->last.snapshots - tally->first.snapshots) * per_second;
    report->kbit_per_s += kbit;
    report->snapshots_per_s += snapshots;
    report->most_kbit_per_s = fmax(report->most_kbit_per_s, kbit);
    report->fewest_snapshots_per_s =
        report->joined ? fmin(report->fewest_snapshots_per_s, snapshots) : snapshots;
}

static void add_fidelity(Fidelity *all, const Fidelity *one) {
    all->sightings += one->sightings;
    all->neglected += one->neglected;
    all->gap_sum += one->gap_sum;
    all->coasting_error_sum += one->coasting_error_sum;
    all->error_sum += one->error_sum;
    all->worst_error = fmax(all->worst_error, one->worst_error);
}

void report_add(Report *report, const Tally *tally, double started) {
    report->decode_errors += tally->decode_error;
    if (!tally->joined) {
        return;
    }
    add_rates(report, tally);
    add_fidelity(&report->fidelity, &tally->fidelity);
    report->joined++;
    report->dropped += tally->dropped;
    report->shots += (json_int_t)tally->shots;
    report->hits += (json_int_t)tally->hits;
    report->snapshots += (json_int_t)tally->last.snapshots;
    report->join_seconds = fmax(report->join_seconds, tally->first.time - started);
    if ((json_int_t)tally->ships_seen > report->ships_seen) {
        report->ships_seen = (json_int_t)tally->ships_seen;
    }
}

static double mean(const Report *report, double sum) {
    return report->joined ? sum / (double)report->joined : 0;
}

static void print_text(const Report *report) {
    printf("Joined         %lld in %.1f s\n", report->joined, report->join_seconds);
    printf("Dropped        %lld\n", report->dropped);
    printf("Snapshots      %lld, %.1f a second each (fewest %.1f)\n", report->snapshots,
           mean(report, report->snapshots_per_s), report->fewest_snapshots_per_s);
    printf("Decode errors  %lld\n", report->decode_errors);
    printf("Ships seen     %lld\n", report->ships_seen);
    printf("Received       %.1f kbit/s each (most %.1f)\n", mean(report, report->kbit_per_s),
           report->most_kbit_per_s);
    printf("Shots          %lld\n", report->shots);
    printf("Hits           %lld\n", report->hits);
}

static json_t *describe_fidelity(const Fidelity *fidelity) {
    double thousandths = fidelity->sightings ? 1000 / (double)fidelity->sightings : 0;
    return json_pack(
        "{sI sI sf sf sf sf}", "near_sightings", (json_int_t)fidelity->sightings, "near_neglected",
        (json_int_t)fidelity->neglected, "near_gap_ms", fidelity->gap_sum * thousandths,
        "near_coasting_error_mm", fidelity->coasting_error_sum * thousandths, "near_error_mm",
        fidelity->error_sum * thousandths, "worst_near_error_mm", fidelity->worst_error * 1000);
}

static void print_json(const Report *report) {
    json_t *json = json_pack(
        "{sI sI sI sI sI sf sI sI sf sf sf sf sO*}", "joined", report->joined, "dropped",
        report->dropped, "snapshots", report->snapshots, "decode_errors", report->decode_errors,
        "ships_seen", report->ships_seen, "kbit_per_s", mean(report, report->kbit_per_s), "shots",
        report->shots, "hits", report->hits, "join_seconds", report->join_seconds,
        "most_kbit_per_s", report->most_kbit_per_s, "snapshots_per_s",
        mean(report, report->snapshots_per_s), "fewest_snapshots_per_s",
        report->fewest_snapshots_per_s, "careers", report->careers);
    json_object_update_new(json, describe_fidelity(&report->fidelity));
    json_dumpf(json, stdout, JSON_REAL_PRECISION(6));
    putchar('\n');
    json_decref(json);
}

void report_print(const Report *report, bool as_json) {
    (as_json ? print_json : print_text)(report);
}
