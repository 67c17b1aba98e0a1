package io.github.jevcua.swingagent.internal;

import io.github.jevcua.swingagent.internal.Node.Kind;
import java.awt.Window;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.Map;

/** Answers one host's requests. An action's target is a node of that host's last reading. */
final class RequestHandler {
    private final ComponentIds ids;
    private final ChangeWatcher changes;
    private final Pointer pointer = new Pointer();
    private Map<String, Part> parts = Collections.emptyMap();

    RequestHandler(ComponentIds ids, ChangeWatcher changes) {
        this.ids = ids;
        this.changes = changes;
    }

    Answer answer(Request request) {
        EventThread thread = new EventThread(request.limit());
        Answer answer = new Answer();
        try {
            switch (request.verb) {
                case WINDOWS:
                    return thread.read(this::windows);
                case READ:
                    Reading reading = thread.read(() -> read(request.target));
                    parts = reading.parts;
                    return reading.answer;
                case AWAIT:
                    changes.awaitAfter(request.first, request.limit());
                    break;
                default:
                    act(thread, request);
                    changes.count();
            }
        } catch (Refused e) {
            answer.failure = String.valueOf(e.getMessage());
        }
        answer.sent = thread.hasSent();
        answer.revision = changes.revision();
        return answer;
    }

    private Answer windows() {
        Reading reading = new Reading(ids);
        WindowFamily.principals().forEach(window -> reading.add(window, "", Kind.WINDOW));
        return reading.answer;
    }

    private Reading read(String id) {
        Reading reading = new Reading(ids);
        for (Window window : Window.getWindows()) {
            if (window.isShowing() && ids.of(window).equals(id)) {
                new WindowWalker(reading, changes).walk(window);
            }
        }
        // Nothing else changes the app during the walk, and a renderer's own events are not news.
        reading.answer.revision = changes.revision();
        return reading;
    }

    private void act(EventThread thread, Request request) {
        Part part = parts.get(request.target);
        if (part == null) {
            throw new Refused("The control has gone. Look again.");
        }
        int first = (int) request.first;
        int second = (int) request.second;
        switch (request.verb) {
            case ACTIVATE:
                thread.act(() -> WindowFamily.front((Window) part.component).toFront());
                break;
            case FOCUS:
                thread.act(() -> part.keyTaker().requestFocusInWindow());
                // Twice, as a formatted field sets its text again just after it gains the focus.
                thread.act(part::reveal);
                thread.act(() -> {});
                break;
            case REVEAL:
                thread.act(part::reveal);
                break;
            case CLICK:
                pointer.click(thread, part, first, second);
                break;
            case RIGHT_CLICK:
                pointer.rightClick(thread, part, first);
                break;
            case HOVER:
                pointer.enter(thread, part, first);
                break;
            case PRESS:
                new Keyboard(thread, part).press(first, second);
                break;
            case TYPE:
                new Keyboard(thread, part).type(request.text);
                break;
            default:
                edit(new ValueEditor(thread, part), request);
        }
    }

    private static void edit(ValueEditor editor, Request request) {
        switch (request.verb) {
            case REPLACE:
                editor.replace(request.text);
                break;
            case SELECT:
                editor.select((int) request.first, (int) request.second);
                break;
            case SELECT_ALL:
                editor.selectAll();
                break;
            case GO_TO_END:
                editor.goToEnd();
                break;
            case COMMIT:
                editor.commit();
                break;
            case SET_CELL:
                editor.setCell(request.text);
                break;
            case SET_NUMBER:
                editor.setNumber(new BigDecimal(request.text));
                break;
            default:
                editor.scroll((int) request.first, (int) request.second);
        }
    }
}
