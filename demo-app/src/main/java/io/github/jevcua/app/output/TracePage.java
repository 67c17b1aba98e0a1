package io.github.jevcua.app.output;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Collectors;

/** A trace as one HTML file, with no script and nothing to fetch. */
public final class TracePage {
    private static final String PAGE = """
            <!doctype html>
            <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <title>Trace %1$s</title>
            <style>
            :root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
            body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
            table { border-collapse: collapse; width: 100%% }
            th, td { padding: .45rem .6rem; border-bottom: 1px solid #8884; text-align: left; vertical-align: top }
            small, thead { opacity: .7 } small { display: block } .note { background: #8882 }
            </style>
            <h1>Trace %1$s</h1>
            <p>%2$s</p>
            <table><thead><tr><th>Step<th>App<th>Action<th>Why<th>Approval<th>Outcome<th>Decided in<th>At</thead>
            %3$s</table></html>
            """;

    private TracePage() {}

    public static String of(JsonNode trace) {
        StringBuilder rows = new StringBuilder();
        trace.path("entries").forEach(entry -> rows.append(row(entry)).append('\n'));
        String text = trace.path("full_text").asBoolean()
                ? "Full text. Secrets are masked."
                : "Typed text, titles and screen text are left out.";
        return PAGE.formatted(text(trace, "trace_id"), text, rows);
    }

    private static String row(JsonNode entry) {
        return switch (entry.path("type").asText()) {
            case "start" ->
                note(
                        text(entry, "goal"),
                        small(entry.path("verification")) + "<small>" + text(entry, "at") + ", decided by "
                                + text(entry, "decider") + "</small>");
            case "step" ->
                "<tr><td>"
                        + String.join(
                                "<td>",
                                text(entry, "step"),
                                text(entry, "app"),
                                "<b>" + text(entry, "action") + "</b> " + text(entry, "target") + "<small>"
                                        + text(entry, "value") + "</small>",
                                text(entry, "reason"),
                                text(entry, "approval"),
                                text(entry, "outcome") + "<small>" + text(entry, "transport") + "</small>"
                                        + small(entry.path("changes")),
                                milliseconds(entry, "decide_ms"),
                                milliseconds(entry, "elapsed_ms"));
            case "end" ->
                note(
                        text(entry, "status") + " (" + text(entry, "reason_code") + ")",
                        "<br>" + text(entry, "reason") + evidence(entry));
            case "refusal" -> note("Refused (" + text(entry, "reason_code") + ")", "<br>" + text(entry, "reason"));
            case "pause" ->
                note(
                        entry.path("taken_over").asBoolean() ? "Taken over" : "Paused",
                        "<small>" + text(entry, "at") + "</small>");
            default -> note("The trace reached its size limit here.", "");
        };
    }

    private static String evidence(JsonNode end) {
        StringBuilder lines = new StringBuilder();
        end.path("evidence")
                .forEach(proof -> lines.append("<small>%s: %s (%s %s)</small>"
                        .formatted(
                                text(proof, "verdict"),
                                text(proof, "criterion"),
                                text(proof, "element"),
                                text(proof, "detail"))));
        end.path("values")
                .properties()
                .forEach(value -> lines.append("<small>")
                        .append(escaped(value.getKey() + " = " + value.getValue()))
                        .append("</small>"));
        return lines.toString();
    }

    private static String note(String heading, String rest) {
        return "<tr class=note><td colspan=8><b>" + heading + "</b>" + rest;
    }

    private static String small(JsonNode lines) {
        return lines.valueStream()
                .map(line -> "<small>" + escaped(line.asText()) + "</small>")
                .collect(Collectors.joining());
    }

    private static String milliseconds(JsonNode entry, String field) {
        return entry.has(field) ? text(entry, field) + " ms" : "";
    }

    private static String text(JsonNode entry, String field) {
        return escaped(entry.path(field).asText());
    }

    /** For element content; no text of a trace goes into an attribute. */
    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
