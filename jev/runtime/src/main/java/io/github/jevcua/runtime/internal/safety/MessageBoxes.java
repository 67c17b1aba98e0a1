package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the boxes that messages are written in, and whom they are for. */
final class MessageBoxes {
    private static final Pattern TIME = Pattern.compile("(?<![\\d:])[012]?\\d:[0-5]\\d(?!\\d)");
    private static final Pattern CAPTION_END = Pattern.compile("[:：]");
    private static final int NEARBY = 12;
    private static final int LINES_OF_A_CONVERSATION = 2;

    private final RiskWords words;
    private final Layout layout;

    MessageBoxes(RiskWords words, Layout layout) {
        this.words = words;
        this.layout = layout;
    }

    /** By its name, its placeholder or its class, or by a conversation above it. "Search or send" is both. */
    boolean isBox(Element field) {
        if (field.role() != Role.TEXT_FIELD || !field.can(Operation.TYPE_TEXT) || field.is(State.PASSWORD)) {
            return false;
        }
        String called = field.name() + " . " + field.description();
        return (!words.says("looks", field.name()) || words.says("send", field.name()))
                && (words.says("message", called + " . " + field.hints().style())
                        || endsConversation(field)
                        || isComposer(field));
    }

    /** A page's last field, of several lines, under other text, with no button that saves it and no form of fields. */
    private boolean isComposer(Element field) {
        if (!field.is(State.MULTILINE) || !layout.isOnAPage(field) || words.says("editor", field.name())) {
            return false;
        }
        List<Element> page = layout.page(field);
        int at = layout.position(field, page);
        List<Element> above = page.subList(Math.max(0, at - LINES_OF_A_CONVERSATION - 1), Math.max(0, at));
        return above.stream().noneMatch(Layout::isField)
                && above.stream()
                        .anyMatch(line -> (line.role() == Role.TEXT || line.role() == Role.LIST_ITEM)
                                && !line.name().equals(field.name()))
                && layout.after(field).stream()
                        .noneMatch(next -> Layout.isField(next)
                                || (next.role() == Role.BUTTON && words.affirm.occursIn(next.name())));
    }

    /** It is the last field, under a list whose lines give a time or a speaker. */
    private boolean endsConversation(Element field) {
        List<Element> page = layout.page(field);
        int at = layout.position(field, page);
        if (at < 0 || page.subList(at + 1, page.size()).stream().anyMatch(Layout::isField)) {
            return false;
        }
        List<Element> above = page.subList(Math.max(0, at - NEARBY), at);
        if (above.stream().anyMatch(Layout::isField)) {
            return false;
        }
        return above.stream().filter(this::isSpoken).count() >= LINES_OF_A_CONVERSATION
                || above.stream()
                        .anyMatch(log -> (log.role() == Role.LIST || log.role() == Role.STATUS)
                                && words.says(
                                        "message",
                                        log.name() + " . " + log.hints().style()));
    }

    private boolean isSpoken(Element line) {
        boolean listed = layout.nearest(line, up -> up.role() == Role.LIST_ITEM || up.role() == Role.STATUS)
                .isPresent();
        return (Layout.isWording(line) || line.role() == Role.LIST_ITEM)
                && (TIME.matcher(line.text()).find()
                        || (listed && CAPTION_END.matcher(line.text()).find()));
    }

    /** A field such as "To", or a line such as "To: Ada". */
    boolean namesRecipient(Element element) {
        if (Layout.isField(element)) {
            return words.section("recipient").has(element.name());
        }
        String[] parts = CAPTION_END.split(element.name(), 2);
        return parts.length == 2 && words.section("recipient").has(parts[0]);
    }

    /** Whether there is something for a Reply button to send, or someone to send it to. */
    boolean areWrittenIn(List<Element> scope) {
        return scope.stream().anyMatch(element -> namesRecipient(element) || isBox(element));
    }

    /** Whether the field just before the control is such a box. */
    boolean isBesideBox(Element control) {
        return layout.fieldBefore(control).filter(this::isBox).isPresent();
    }
}
