package io.github.jevcua.ocr.internal;

import io.github.jevcua.core.backend.BackendLayer;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Diagnosis;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Offers the layer {@code ocr}: Apple Vision on macOS, and Tesseract elsewhere if it is installed. */
public final class OcrLayer implements BackendLayer {
    @Override
    public String name() {
        return "ocr";
    }

    @Override
    public BackendProvider around(BackendProvider inner) {
        return new Reading(inner);
    }

    private record Reading(BackendProvider inner) implements BackendProvider {
        @Override
        public String name() {
            return inner.name();
        }

        @Override
        public boolean fitsPlatform() {
            return inner.fitsPlatform();
        }

        @Override
        public List<Diagnosis> diagnose(Map<String, String> environment) {
            String finding = engine(environment).map(OcrEngine::name).orElse("off. " + Tesseract.HOW_TO_INSTALL);
            return Stream.concat(inner.diagnose(environment).stream(), Stream.of(Diagnosis.fine("OCR", finding)))
                    .toList();
        }

        @Override
        public DesktopBackend open(Map<String, String> environment) {
            return new OcrBackend(inner.open(environment), () -> engine(environment));
        }

        private static Optional<OcrEngine> engine(Map<String, String> environment) {
            return System.getProperty("os.name", "").startsWith("Mac")
                    ? Optional.of(new AppleVision(Path.of("/usr/bin/osascript"), environment))
                    : Tesseract.find(environment);
        }
    }
}
