package io.github.jevcua.app.endurance;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.backend.DesktopBackend;
import java.io.IOException;
import java.util.List;

/** An app with an entry field, a key that stamps, accounts to open and an Add button, and the desktop around it. */
interface Ledger {
    String TITLE = "Ledger";

    DesktopBackend backend();

    /** What the host must allow. */
    String program();

    /** One of the faults that lie in the app or its desktop. */
    void suffer(Fault fault) throws Exception;

    /** Does what a person would: thaws or restarts the app, and closes what is in the way. */
    void recover() throws Exception;

    /** What reached the app or any other window, by their own account. */
    List<String> log() throws IOException;

    default Subtask.Builder adding(String entry) {
        return Subtask.builder()
                .app(AppSpec.builder().window(TITLE).build())
                .goal("Type the entry into Entry, then press Add")
                .input("entry", entry)
                .verify("The window shows \"Added " + entry + "\"");
    }
}
