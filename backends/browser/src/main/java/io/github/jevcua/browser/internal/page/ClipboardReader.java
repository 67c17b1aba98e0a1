package io.github.jevcua.browser.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.browser.internal.cdp.DevTools;
import io.github.jevcua.browser.internal.cdp.RendererChannel;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Reads the browser's clipboard by pasting into a hidden, blank page, so that no site needs the right to read it. */
public final class ClipboardReader {
    private static final String PREPARE = """
            globalThis.pasted = null;
            document.onpaste = event => { event.preventDefault(); pasted = event.clipboardData.getData('text/plain') };
            document.body.contentEditable = true;
            document.body.focus()""";

    private final DevTools devTools;
    private @Nullable RendererChannel page;

    ClipboardReader(DevTools devTools) {
        this.devTools = devTools;
    }

    public String read(Deadline deadline) {
        RendererChannel blank = page == null ? open() : page;
        // After a failure, the next read starts with a new page.
        page = null;
        await(blank.ask("Runtime.evaluate", Map.of("expression", PREPARE)), deadline);
        await(
                blank.ask("Input.dispatchKeyEvent", Map.of("type", "rawKeyDown", "commands", List.of("paste"))),
                deadline);
        JsonNode text = await(blank.ask("Runtime.evaluate", Map.of("expression", "pasted")), deadline)
                .at("/result/value");
        page = blank;
        if (!text.isTextual()) {
            throw unreadable();
        }
        return text.asText();
    }

    private RendererChannel open() {
        String id = devTools.call("Target.createTarget", Map.of("url", Tab.BLANK, "hidden", true, "background", true))
                .path("targetId")
                .asText();
        RendererChannel opened = devTools.attach(id, (event, details) -> {});
        opened.tell("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
        return opened;
    }

    private JsonNode await(CompletableFuture<JsonNode> reply, Deadline deadline) {
        if (!devTools.await(reply::isDone, deadline) || reply.isCompletedExceptionally()) {
            throw unreadable();
        }
        return reply.join();
    }

    private static DesktopException unreadable() {
        return new DesktopException(
                ReasonCode.ACTION_FAILED, "The browser's clipboard cannot be read. Type the text instead.");
    }
}
