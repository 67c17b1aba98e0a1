package io.github.jevcua.bench.browser;

import io.github.jevcua.bench.measure.AlternatingTimer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Stands in for a planner on Playwright MCP that makes no mistake, and reads one snapshot a click. */
final class ClickByClick {
    record Field(String type, String name, String value) {}

    /** Every tool result so far. */
    final List<String> replies = new ArrayList<>();

    private final PlaywrightMcp peer;
    private String snapshot = "";

    ClickByClick(PlaywrightMcp peer, String url) {
        this.peer = peer;
        callAndLook("browser_navigate", Map.of("url", url));
    }

    /** All in one call, with no snapshot after it. */
    ClickByClick fill(Field... fields) {
        List<Map<String, String>> entries = Stream.of(fields)
                .map(field -> Map.of(
                        "target", peer.find(field.type + " \"" + field.name + "\"", snapshot),
                        "type", field.type,
                        "name", field.name,
                        "value", field.value))
                .toList();
        replies.add(peer.call("browser_fill_form", Map.of("fields", entries)));
        return this;
    }

    ClickByClick click(String label) {
        return clickAfter("", label);
    }

    ClickByClick clickAfter(String text, String label) {
        AlternatingTimer.require(snapshot.contains(text), "a snapshot has no " + text);
        callAndLook("browser_click", Map.of("target", peer.find(label, snapshot.substring(snapshot.indexOf(text)))));
        return this;
    }

    /** An action's own reply only names a file that holds the snapshot, so none is counted twice. */
    private void callAndLook(String tool, Map<String, String> arguments) {
        replies.add(peer.call(tool, arguments));
        snapshot = peer.snapshot();
        replies.add(snapshot);
    }
}
