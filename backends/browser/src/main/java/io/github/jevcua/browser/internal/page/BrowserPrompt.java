package io.github.jevcua.browser.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.browser.internal.cdp.RendererChannel;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Typing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A dialog of the browser's own: a script's alert, confirm or prompt, or a file chooser. */
public final class BrowserPrompt {
    private static final String FILES = "files";

    private final String kind;
    private final String message;
    private final RendererChannel channel;
    private final int fileInput;
    private final String id;
    private String answer;

    private BrowserPrompt(String kind, String message, JsonNode event, RendererChannel channel, PageWindow window) {
        this.kind = kind;
        this.message = message;
        this.channel = channel;
        fileInput = event.path("backendNodeId").asInt();
        answer = event.path("defaultPrompt").asText();
        id = window.newId().value();
    }

    static BrowserPrompt ofScript(JsonNode event, RendererChannel channel, PageWindow window) {
        String kind = event.path("type").asText();
        String message = kind.equals("beforeunload")
                ? "Leave this page and discard the changes that you made?"
                : event.path("message").asText();
        return new BrowserPrompt(kind, message, event, channel, window);
    }

    static BrowserPrompt ofFileChooser(JsonNode event, RendererChannel channel, PageWindow window) {
        return new BrowserPrompt(FILES, "", event, channel, window);
    }

    public boolean suspendsPage() {
        return !kind.equals(FILES);
    }

    public List<Element> elements(Uploads uploads) {
        List<Element> all = new ArrayList<>();
        all.add(Element.builder(new ElementId(id), Role.DIALOG)
                .name(suspendsPage() ? "The page says" : "Choose a file")
                .state(State.MODAL, true)
                .build());
        if (suspendsPage()) {
            all.add(part("text", Role.TEXT, message).build());
            if (kind.equals("prompt")) {
                all.add(part("field", Role.TEXT_FIELD, message)
                        .value(answer)
                        .state(State.FOCUSED, true)
                        .state(State.PASSWORD, message.toLowerCase(Locale.ROOT).contains("password"))
                        .actions(Operation.TYPE_TEXT, Operation.APPEND_TEXT)
                        .build());
            }
            all.add(button("ok", "OK").state(State.DEFAULT, true).build());
        } else {
            List<Path> files = uploads.files();
            if (files.isEmpty()) {
                all.add(part("text", Role.TEXT, Uploads.NONE).build());
            }
            files.forEach(file -> all.add(part(partFor(file), Role.LIST_ITEM, uploads.nameOf(file, files))
                    .actions(Operation.CLICK, Operation.DOUBLE_CLICK)
                    .build()));
        }
        if (!kind.equals("alert")) {
            all.add(button("cancel", "Cancel").build());
        }
        return all;
    }

    private static String partFor(Path file) {
        return "f" + Integer.toHexString(file.hashCode());
    }

    private Element.Builder button(String part, String name) {
        return part(part, Role.BUTTON, name).actions(Operation.CLICK);
    }

    private Element.Builder part(String part, Role role, String name) {
        return Element.builder(idOf(part), role).parent(new ElementId(id)).name(name);
    }

    private ElementId idOf(String part) {
        return new ElementId(id + part);
    }

    /** @throws Refusal unless the command is one for this prompt */
    public void perform(Command command, Tab tab, Uploads uploads) {
        Element target = command.target();
        ElementId on = target == null ? null : target.id();
        Key key = command instanceof Command.Press press ? press.chord().key() : null;
        boolean clicks = command instanceof Command.Click || command instanceof Command.DoubleClick;
        if (command instanceof Command.Type type && idOf("field").equals(on)) {
            answer = (type.append() ? answer : "") + Typing.acceptedBy(type.target(), type.text());
            tab.show(this);
        } else if (key == Key.ESCAPE || (clicks && idOf("cancel").equals(on))) {
            close(false, tab);
        } else if (suspendsPage() && (key == Key.ENTER || (clicks && idOf("ok").equals(on)))) {
            close(true, tab);
        } else {
            Path file = uploads.files().stream()
                    .filter(each -> clicks && idOf(partFor(each)).equals(on))
                    .findFirst()
                    .orElseThrow(() -> new Refusal("The browser shows a dialog. Answer it first."));
            channel.tell(
                    "DOM.setFileInputFiles", Map.of("backendNodeId", fileInput, "files", List.of(file.toString())));
            tab.show(null);
        }
    }

    private void close(boolean accept, Tab tab) {
        if (suspendsPage()) {
            channel.tell("Page.handleJavaScriptDialog", Map.of("accept", accept, "promptText", answer));
        }
        tab.show(null);
    }
}
