package io.github.jevcua.helper.internal;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.BackendLayer;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Diagnosis;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Offers the layer {@code helper}. The provider that it wraps needs a public constructor with no arguments. */
public final class HelperLayer implements BackendLayer {
    @Override
    public String name() {
        return "helper";
    }

    @Override
    public BackendProvider around(BackendProvider inner) {
        return new Isolated(inner);
    }

    private record Isolated(BackendProvider inner) implements BackendProvider {
        private static final String SUBJECT = "Helper process";

        @Override
        public String name() {
            return inner.name();
        }

        @Override
        public boolean fitsPlatform() {
            return inner.fitsPlatform();
        }

        /** In a child too, since a diagnosis makes native calls. */
        @Override
        public List<Diagnosis> diagnose(Map<String, String> environment) {
            try (HelperProcess child =
                    new HelperProcess(inner.getClass(), environment, "", OpenRequest.Purpose.DIAGNOSE)) {
                Diagnosis[] found =
                        child.codec.read(child.awaitOpen(Deadline.after(HelperProcess.START)), Diagnosis[].class);
                return Stream.concat(Stream.of(found), Stream.of(Diagnosis.fine(SUBJECT, "starts and answers")))
                        .toList();
            } catch (DesktopException e) {
                return List.of(Diagnosis.missing(SUBJECT, "does not start", String.valueOf(e.getMessage())));
            }
        }

        @Override
        public DesktopBackend open(Map<String, String> environment) {
            return HelperBackend.open(inner.getClass(), environment);
        }
    }
}
