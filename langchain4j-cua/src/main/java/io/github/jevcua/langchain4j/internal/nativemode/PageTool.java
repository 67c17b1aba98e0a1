package io.github.jevcua.langchain4j.internal.nativemode;

import static io.github.jevcua.langchain4j.internal.tools.DesktopTool.fields;
import static io.github.jevcua.langchain4j.internal.tools.DesktopTool.required;

import io.github.jevcua.core.backend.Download;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.langchain4j.internal.tools.DesktopTool.Call;
import io.github.jevcua.runtime.Page;
import io.github.jevcua.runtime.Session;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Goes to a page, reads it, lists its downloads, or runs a script in it. */
public final class PageTool {
    private static final int PART = 12_000;

    enum Kind {
        NAVIGATE,
        READ,
        DOWNLOADS,
        EVALUATE
    }

    private record Part(
            String url, String title, String text, @Nullable String note) {}

    private record Saved(
            String name,
            Download.Phase phase,
            long bytes,
            @Nullable String file) {}

    private record Downloads(List<Saved> downloads) {}

    private record Evaluated(String status, String value) {}

    private PageTool() {}

    public static Call read(String arguments) {
        Payload fields = fields(arguments, "action", "text", "offset");
        return switch (Require.oneOf(Kind.class, required(fields, "action"), "action")) {
            case NAVIGATE -> {
                String url = Require.atMost(required(fields, "text"), 8000, "text");
                yield (session, options) -> ActReply.of(session.page().navigate(url, options.build()));
            }
            case READ -> {
                int offset = fields.get("offset").integer().orElse(0);
                if (offset < 0) {
                    throw new IllegalArgumentException("offset is negative. Give 0 or more.");
                }
                yield (session, options) -> part(session.page().read(), offset);
            }
            case DOWNLOADS ->
                (session, options) -> new Downloads(session.page().downloads().stream()
                        .map(file -> saved(file, session))
                        .toList());
            case EVALUATE -> {
                String script = Require.atMost(required(fields, "text"), 20_000, "text");
                yield (session, options) -> {
                    Page.Evaluation evaluation = session.page().evaluate(script, options.build());
                    String json = evaluation.json();
                    return json == null ? ActReply.of(evaluation.result()) : new Evaluated("done", json);
                };
            }
        };
    }

    private static Saved saved(Download download, Session session) {
        Path file = download.file();
        return new Saved(
                download.name(),
                download.phase(),
                download.bytes(),
                file == null ? null : session.mask(file.toString()));
    }

    private static Part part(Page.Reading reading, int offset) {
        int[] characters =
                reading.text().codePoints().skip(offset).limit(PART + 1).toArray();
        String note = characters.length > PART
                ? "There is more. Read again with offset " + (offset + PART) + "."
                : reading.truncated() ? "Part of the page could not be read." : null;
        return new Part(
                reading.url(), reading.title(), new String(characters, 0, Math.min(PART, characters.length)), note);
    }
}
