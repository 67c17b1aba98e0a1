package io.github.jevcua.ax.internal.ffi;

import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.internal.Text;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The general pasteboard's text. */
public final class Clipboard {
    private static final String TEXT = "public.utf8-plain-text";
    /** The mark that password managers put on what they copy. */
    private static final String CONCEALED = "org.nspasteboard.ConcealedType";

    private final MacSystem.Library library;
    private final CoreFoundation cf;

    public Clipboard(MacSystem mac) {
        library = mac.accessibility;
        cf = mac.cf;
    }

    public String read() {
        try (CoreFoundation.Owned board = open()) {
            library.run("PasteboardSynchronize", board.ref);
            long[] item = {0};
            if (library.integer("PasteboardGetItemIdentifier", board.ref, 1L, item) != 0
                    || isConcealed(board, item[0])) {
                return "";
            }
            long[] out = {MacSystem.NULL};
            library.run("PasteboardCopyItemFlavorData", board.ref, item[0], cf.name(TEXT), out);
            try (CoreFoundation.Owned data = cf.own(out[0])) {
                return data.isNull()
                        ? ""
                        : Text.cut(new String(cf.bytes(data.ref), StandardCharsets.UTF_8), CoreFoundation.MAX_TEXT);
            }
        }
    }

    public Outcome write(String text) {
        try (CoreFoundation.Owned board = open();
                CoreFoundation.Owned data = cf.data(text.getBytes(StandardCharsets.UTF_8))) {
            library.run("PasteboardClear", board.ref);
            library.run("PasteboardSynchronize", board.ref);
            int status = library.integer("PasteboardPutItemFlavor", board.ref, 1L, cf.name(TEXT), data.ref, 0);
            return status == 0
                    ? Outcome.confirmed(Outcome.Transport.NATIVE)
                    : Outcome.unproven(
                            Outcome.Transport.NATIVE, "The clipboard refused the text (status " + status + ").");
        }
    }

    private boolean isConcealed(CoreFoundation.Owned board, long item) {
        long[] out = {MacSystem.NULL};
        library.run("PasteboardCopyItemFlavors", board.ref, item, out);
        try (CoreFoundation.Owned flavors = cf.own(out[0])) {
            return Arrays.stream(cf.items(flavors.ref)).mapToObj(cf::text).anyMatch(CONCEALED::equals);
        }
    }

    private CoreFoundation.Owned open() {
        long[] out = {MacSystem.NULL};
        if (library.integer("PasteboardCreate", cf.name("com.apple.pasteboard.clipboard"), out) != 0) {
            throw new Refusal("There is no clipboard. Run this in the logged-in user's session.");
        }
        return cf.own(out[0]);
    }
}
