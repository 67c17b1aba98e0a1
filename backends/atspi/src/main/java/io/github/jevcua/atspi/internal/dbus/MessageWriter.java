package io.github.jevcua.atspi.internal.dbus;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SocketChannel;

/** Method calls in the D-Bus wire format, waiting to be written. Not thread-safe. */
final class MessageWriter {
    private static final int BODY_LENGTH_AT = 4;
    private static final int FIELDS_LENGTH_AT = 12;

    private ByteBuffer bytes = ByteBuffer.allocate(1 << 14).order(ByteOrder.LITTLE_ENDIAN);
    private int start;

    void add(int serial, ObjectRef target, MethodCall call) {
        reserve(1024);
        start = bytes.position();
        bytes.put((byte) 'l').put((byte) BusMessage.CALL).put((byte) 0).put((byte) 1);
        bytes.putInt(0).putInt(serial).putInt(0);
        field(BusMessage.PATH, "o").string(target.path());
        field(BusMessage.INTERFACE, "s").string(call.type());
        field(BusMessage.MEMBER, "s").string(call.member());
        field(BusMessage.DESTINATION, "s").string(target.owner());
        if (!call.arguments().isEmpty()) {
            StringBuilder types = new StringBuilder();
            call.arguments().forEach(argument -> types.append(typeOf(argument)));
            field(BusMessage.SIGNATURE, "g").signature(types.toString());
        }
        bytes.putInt(start + FIELDS_LENGTH_AT, bytes.position() - start - BusMessage.FIXED_HEADER);
        int body = align(8).position();
        call.arguments().forEach(this::argument);
        bytes.putInt(start + BODY_LENGTH_AT, bytes.position() - body);
    }

    void addLine(String line) {
        bytes.put((line + "\r\n").getBytes(US_ASCII));
    }

    /** Writes as much as the socket takes now, and says whether that was all. */
    boolean writeTo(SocketChannel socket) throws IOException {
        if (bytes.position() > 0) {
            socket.write(bytes.flip());
            bytes.compact();
        }
        return bytes.position() == 0;
    }

    private static String typeOf(Object argument) {
        if (argument instanceof String) {
            return "s";
        } else if (argument instanceof Integer) {
            return "i";
        } else if (argument instanceof Double) {
            return "d";
        } else if (argument instanceof MethodCall.ObjectPath) {
            return "o";
        } else if (argument instanceof MethodCall.Options) {
            return "a{sv}";
        }
        return argument instanceof MethodCall.Unsigned ? "u" : "v";
    }

    private void argument(Object argument) {
        if (argument instanceof String text) {
            string(text);
        } else if (argument instanceof Integer number) {
            align(4).putInt(number);
        } else if (argument instanceof MethodCall.Unsigned number) {
            align(4).putInt(number.value());
        } else if (argument instanceof Double number) {
            align(8).putDouble(number);
        } else if (argument instanceof MethodCall.ObjectPath path) {
            string(path.value());
        } else if (argument instanceof MethodCall.Options options) {
            options(options);
        } else {
            variant(((MethodCall.Variant) argument).value());
        }
    }

    private void options(MethodCall.Options options) {
        int lengthAt = align(4).position();
        bytes.putInt(0);
        int first = align(8).position();
        for (MethodCall.Option option : options.entries()) {
            align(8);
            string(option.name());
            variant(option.value());
        }
        bytes.putInt(lengthAt, bytes.position() - first);
    }

    private void variant(Object value) {
        signature(typeOf(value));
        argument(value);
    }

    private MessageWriter field(int code, String type) {
        align(8).put((byte) code);
        signature(type);
        return this;
    }

    private void signature(String types) {
        bytes.put((byte) types.length()).put(types.getBytes(US_ASCII)).put((byte) 0);
    }

    private void string(String text) {
        byte[] encoded = text.getBytes(UTF_8);
        reserve(encoded.length + 1024);
        align(4).putInt(encoded.length).put(encoded).put((byte) 0);
    }

    private ByteBuffer align(int boundary) {
        while ((bytes.position() - start) % boundary != 0) {
            bytes.put((byte) 0);
        }
        return bytes;
    }

    private void reserve(int room) {
        if (bytes.remaining() < room) {
            bytes = ByteBuffer.allocate(2 * (bytes.capacity() + room))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(bytes.flip());
        }
    }
}
