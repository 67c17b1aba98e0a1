package io.github.jevcua.atspi.internal.wayland;

import io.github.jevcua.atspi.internal.dbus.BusMessage;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** The portal's answer to one request, with those of its results that are used. */
record PortalResponse(int code, String session, int devices, String restoreToken) {
    static final int SUCCESS = 0;
    static final int CANCELLED = 1;
    static final PortalResponse FAILURE = new PortalResponse(2, "", 0, "");

    static PortalResponse read(BusMessage signal) {
        int code = signal.integer();
        Map<String, String> texts = new HashMap<>();
        AtomicInteger devices = new AtomicInteger();
        signal.each(8, () -> {
            String name = signal.string();
            String type = signal.signature();
            if (type.equals("s") || type.equals("o")) {
                texts.put(name, signal.string());
            } else if (name.equals("devices") && type.equals("u")) {
                devices.set(signal.integer());
            } else {
                signal.skip(type);
            }
        });
        return new PortalResponse(
                code, texts.getOrDefault("session_handle", ""), devices.get(), texts.getOrDefault("restore_token", ""));
    }
}
