package io.github.jevcua.atspi.internal.x11;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;

/** One reading or one writing of the CLIPBOARD selection, on a connection of its own. */
public final class Clipboard implements AutoCloseable {
    /** What fits in one request, with no incremental transfer. */
    private static final int MAX_BYTES = 250_000;

    private static final int CHANGE_PROPERTY = 18;
    private static final int SET_OWNER = 22;
    private static final int GET_OWNER = 23;
    private static final int CONVERT = 24;
    private static final int SEND_EVENT = 25;
    private static final int SELECTION_CLEAR = 29;
    private static final int SELECTION_REQUEST = 30;
    private static final int SELECTION_NOTIFY = 31;
    private static final String UTF8 = "UTF8_STRING";
    private static final String TARGETS = "TARGETS";
    private static final List<String> TEXT_TYPES = List.of(UTF8, "text/plain;charset=utf-8");
    private static final String TOO_LONG = "The clipboard carries at most " + MAX_BYTES + " bytes of text. Use less.";

    private final Display display;
    private final Xcb xcb;
    private final int window;
    private final int selection;

    public Clipboard(Display own) {
        display = own;
        xcb = own.xcb();
        window = Highlight.create(xcb, new Bounds(0, 0, 1, 1));
        selection = own.atom("CLIPBOARD");
    }

    public String read(Deadline deadline) {
        if (!convert(TARGETS, deadline)
                || display.numbers(window, TARGETS).contains(display.atom("x-kde-passwordManagerHint"))
                || !convert(UTF8, deadline)) {
            return "";
        }
        return display.property(window, UTF8, MAX_BYTES / 4)
                .filter(reply -> reply.getInt(8) != display.atom("INCR") && reply.getInt(12) == 0)
                .map(reply -> StandardCharsets.UTF_8
                        .decode(reply.slice(32, reply.getInt(16)))
                        .toString())
                .orElseThrow(() -> new DesktopException(ReasonCode.ACTION_FAILED, TOO_LONG));
    }

    /** X keeps no clipboard: its owner hands the text to each app that asks, until another takes over. */
    public Outcome write(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (bytes.length > MAX_BYTES) {
            return Outcome.notSent(TOO_LONG);
        }
        xcb.tell(List.of(Xcb.request(SET_OWNER, 0, 3).putInt(window).putInt(selection)));
        boolean owned = xcb.ask(Xcb.request(GET_OWNER, 0, 1).putInt(selection))
                .filter(reply -> reply.getInt(8) == window)
                .isPresent();
        DaemonThreads.start("jev-clipboard", () -> serve(bytes));
        return owned
                ? Outcome.confirmed(Outcome.Transport.NATIVE)
                : Outcome.unproven(Outcome.Transport.NATIVE, "Another program took the clipboard at once.");
    }

    @Override
    public void close() {
        display.close();
    }

    /** Has the owner put the selection in a property named like its type, and says whether it did. */
    private boolean convert(String type, Deadline deadline) {
        int atom = display.atom(type);
        xcb.tell(List.of(Xcb.request(CONVERT, 0, 5)
                .putInt(window)
                .putInt(selection)
                .putInt(atom)
                .putInt(atom)));
        if (!xcb.awaitEvent(event -> kind(event) == SELECTION_NOTIFY, deadline.atMost(Display.RESPONSE))) {
            throw new DesktopException(
                    ReasonCode.ACTION_FAILED, "The app that owns the clipboard does not answer. Copy the text again.");
        }
        return display.property(window, type, 0)
                .filter(reply -> reply.getInt(8) != Display.NONE)
                .isPresent();
    }

    private void serve(byte[] text) {
        try {
            xcb.awaitEvent(
                    event -> {
                        if (kind(event) == SELECTION_REQUEST) {
                            answer(event, text);
                        }
                        return kind(event) == SELECTION_CLEAR;
                    },
                    Deadline.after(Duration.ofDays(365)));
        } catch (DesktopException expected) {
            // The connection was closed.
        } finally {
            close();
        }
    }

    private void answer(ByteBuffer request, byte[] text) {
        int asker = request.getInt(12);
        int type = request.getInt(20);
        int property = request.getInt(24) == Display.NONE ? type : request.getInt(24);
        List<Integer> types = TEXT_TYPES.stream().map(display::atom).toList();
        if (type == display.atom(TARGETS)) {
            ByteBuffer offered = ByteBuffer.allocate(4 + 4 * types.size()).order(ByteOrder.nativeOrder());
            offered.putInt(type);
            types.forEach(offered::putInt);
            set(asker, property, display.atom("ATOM"), 32, offered.flip());
        } else if (types.contains(type)) {
            set(asker, property, type, 8, ByteBuffer.wrap(text));
        } else {
            property = Display.NONE;
        }
        xcb.tell(List.of(Xcb.request(SEND_EVENT, 0, 10)
                .putInt(asker)
                .put(12, (byte) SELECTION_NOTIFY)
                .putInt(16, request.getInt(4))
                .putInt(20, asker)
                .putInt(24, selection)
                .putInt(28, type)
                .putInt(32, property)));
    }

    private void set(int asker, int property, int type, int bits, ByteBuffer data) {
        xcb.tell(List.of(Xcb.request(CHANGE_PROPERTY, 0, 5 + (data.remaining() + 3) / 4)
                .putInt(asker)
                .putInt(property)
                .putInt(type)
                .put(16, (byte) bits)
                .putInt(20, data.remaining() * 8 / bits)
                .position(24)
                .put(data)));
    }

    private static int kind(ByteBuffer event) {
        return event.get(0) & 0x7f;
    }
}
