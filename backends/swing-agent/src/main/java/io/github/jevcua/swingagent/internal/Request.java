package io.github.jevcua.swingagent.internal;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** One thing that the host asks. It is plain data from a closed list: the agent loads and evaluates nothing. */
public final class Request {
    /** What is asked, and what the two numbers mean for it. */
    public enum Verb {
        /** The windows that stand alone, each as one node. */
        WINDOWS,
        READ,
        /** Waits until the revision passes the first number. */
        AWAIT,
        ACTIVATE,
        FOCUS,
        REVEAL,
        /** Presses and releases the left button. Modifiers, and how often. */
        CLICK,
        /** Modifiers. */
        RIGHT_CLICK,
        /** Modifiers. */
        HOVER,
        /** Modifiers, and a key code. */
        PRESS,
        /** Types the text key by key. */
        TYPE,
        /** Puts the text in place of the selection, at once. */
        REPLACE,
        /** From one place in the text to another. */
        SELECT,
        SELECT_ALL,
        GO_TO_END,
        /** Has a formatted field take its text as its value. */
        COMMIT,
        SET_CELL,
        /** The text is the number. */
        SET_NUMBER,
        /** Pages across and pages down, each -1, 0 or 1. */
        SCROLL
    }

    final Verb verb;
    final String target;
    final String text;
    final long first;
    final long second;

    /** After this many milliseconds the host has given up, so nothing more may begin. */
    private final long limit;

    public Request(Verb verb, String target, String text, long first, long second) {
        this(verb, target, text, first, second, 0);
    }

    public Request(Verb verb, String target) {
        this(verb, target, "", 0, 0);
    }

    private Request(Verb verb, String target, String text, long first, long second, long limit) {
        this.verb = verb;
        this.target = target;
        this.text = text;
        this.first = first;
        this.second = second;
        this.limit = limit;
    }

    long limit() {
        return limit;
    }

    public void write(DataOutputStream out, long limitMillis) throws IOException {
        out.writeUTF(verb.name());
        Wire.writeText(out, target);
        Wire.writeText(out, text);
        out.writeLong(first);
        out.writeLong(second);
        out.writeLong(limitMillis);
        out.flush();
    }

    static Request read(DataInputStream in) throws IOException {
        return new Request(
                Verb.valueOf(in.readUTF()),
                Wire.readText(in),
                Wire.readText(in),
                in.readLong(),
                in.readLong(),
                in.readLong());
    }
}
