package io.github.jevcua.app.mcp;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.github.jevcua.core.internal.Json;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Tells of two things that the SDK's stdio server keeps to itself: that the client cancelled a call, and that it has gone. */
final class WatchedInput extends FilterInputStream {
    private static final int LONGEST_NOTICE = 4096;

    private final Runnable cancelled;
    private final Runnable ended;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    WatchedInput(InputStream in, Runnable cancelled, Runnable ended) {
        super(in);
        this.cancelled = cancelled;
        this.ended = ended;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = in.read(buffer, offset, length);
        if (count < 0) {
            ended.run();
        }
        for (int i = offset; i < offset + count; i++) {
            if (buffer[i] == '\n') {
                inspect(line.toString(StandardCharsets.UTF_8));
                line.reset();
            } else if (line.size() < LONGEST_NOTICE) {
                line.write(buffer[i]);
            }
        }
        return count;
    }

    private void inspect(String message) {
        try {
            if (Json.MAPPER.readTree(message).path("method").asText().equals("notifications/cancelled")) {
                cancelled.run();
            }
        } catch (JsonProcessingException longOrBroken) {
            // The SDK answers it.
        }
    }
}
