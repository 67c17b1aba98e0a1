package io.github.jevcua.atspi.internal.dbus;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.jevcua.core.Bounds;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** One incoming D-Bus message: its header, and a cursor over its body. */
public final class BusMessage {
    static final int CALL = 1;
    static final int RETURN = 2;

    static final int SIGNAL = 4;

    static final int PATH = 1;
    static final int INTERFACE = 2;
    static final int MEMBER = 3;
    static final int REPLY_SERIAL = 5;
    static final int DESTINATION = 6;
    static final int SENDER = 7;
    static final int SIGNATURE = 8;

    static final int FIXED_HEADER = 16;
    private static final int MAX_BYTES = 1 << 27;

    private final ByteBuffer bytes;
    private final int kind;
    private int replySerial;
    private String path = "";
    private String member = "";
    private String sender = "";
    private String bodyTypes = "";

    BusMessage(byte[] whole) {
        bytes = ByteBuffer.wrap(whole).order(orderOf(whole[0]));
        kind = whole[1];
        bytes.position(12);
        each(8, this::readField);
        align(8);
    }

    /** The length of the message that starts at the buffer's position, which must hold its fixed header. */
    static int lengthAt(ByteBuffer buffer) throws IOException {
        int at = buffer.position();
        buffer.order(orderOf(buffer.get(at)));
        long fields = Integer.toUnsignedLong(buffer.getInt(at + 12));
        long length = FIXED_HEADER + ((fields + 7) & ~7L) + Integer.toUnsignedLong(buffer.getInt(at + 4));
        if (length > MAX_BYTES) {
            throw new IOException("a message is longer than D-Bus allows");
        }
        return (int) length;
    }

    int kind() {
        return kind;
    }

    int replySerial() {
        return replySerial;
    }

    public ObjectRef source() {
        return new ObjectRef(sender, path);
    }

    public String member() {
        return member;
    }

    public String bodyTypes() {
        return bodyTypes;
    }

    public int integer() {
        return align(4).getInt();
    }

    public boolean bool() {
        return integer() != 0;
    }

    public double real() {
        return align(8).getDouble();
    }

    public String string() {
        return text(integer());
    }

    /** Reads a signature, such as the one with which a variant begins. */
    public String signature() {
        return text(Byte.toUnsignedInt(bytes.get()));
    }

    public ObjectRef ref() {
        align(8);
        return new ObjectRef(string(), string());
    }

    public Bounds rectangle() {
        align(8);
        return new Bounds(integer(), integer(), integer(), integer());
    }

    public List<ObjectRef> refs() {
        List<ObjectRef> refs = new ArrayList<>();
        each(8, () -> refs.add(ref()));
        return refs;
    }

    /** Runs {@code item} at the start of each item of an array whose items align to {@code boundary}. */
    public void each(int boundary, Runnable item) {
        int length = integer();
        int end = align(boundary).position() + length;
        while (bytes.position() < end) {
            align(boundary);
            item.run();
        }
    }

    /** Steps over a value of one of the types that headers and AT-SPI's properties use. */
    public void skip(String valueType) {
        switch (valueType) {
            case "s", "o" -> align(4).position(integer() + 1 + bytes.position());
            case "g" -> signature();
            case "i", "u", "b" -> integer();
            case "d" -> real();
            case "(so)" -> ref();
            default -> {
                int length = integer();
                align(valueType.matches("a[({dxt].*") ? 8 : 4).position(bytes.position() + length);
            }
        }
    }

    private void readField() {
        int code = bytes.get();
        String valueType = signature();
        if (code == REPLY_SERIAL) {
            replySerial = integer();
        } else if (code == SIGNATURE) {
            bodyTypes = signature();
        } else if (kind != SIGNAL) {
            skip(valueType);
        } else {
            switch (code) {
                case PATH -> path = string();
                case INTERFACE -> string();
                case MEMBER -> member = string();
                case SENDER -> sender = string();
                default -> skip(valueType);
            }
        }
    }

    private String text(int length) {
        if (length < 0 || length >= bytes.remaining()) {
            throw new IllegalArgumentException("a string runs past the end of its message");
        }
        byte[] encoded = new byte[length];
        bytes.get(encoded).get();
        return new String(encoded, UTF_8);
    }

    private ByteBuffer align(int boundary) {
        return bytes.position((bytes.position() + boundary - 1) & -boundary);
    }

    private static ByteOrder orderOf(byte mark) {
        return mark == 'B' ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    }
}
