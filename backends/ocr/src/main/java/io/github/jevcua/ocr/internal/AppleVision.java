package io.github.jevcua.ocr.internal;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Json;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Apple's Vision framework, through the JavaScript bridge of {@code osascript}. It needs macOS 10.15. */
record AppleVision(Path osascript, Map<String, String> environment) implements OcrEngine {
    /** A new request's recognition level is "accurate". Correction would turn codes and names into words. */
    private static final String SCRIPT = """
            ObjC.import('Vision');
            function run() {
              const png = $.NSFileHandle.fileHandleWithStandardInput.readDataToEndOfFile;
              const request = $.VNRecognizeTextRequest.alloc.init;
              request.usesLanguageCorrection = false;
              const handler = $.VNImageRequestHandler.alloc.initWithDataOptions(png, $.NSDictionary.dictionary);
              if (!handler.performRequestsError($.NSArray.arrayWithObject(request), null)) throw Error('Vision failed');
              const words = [];
              for (const observation of ObjC.unwrap(request.results) || []) {
                const line = observation.topCandidates(1).objectAtIndex(0);
                const text = ObjC.unwrap(line.string), word = /\\S+/g;
                for (let found; (found = word.exec(text)); ) {
                  const part = line.boundingBoxForRangeError($.NSMakeRange(found.index, found[0].length), null);
                  const box = (part.isNil() ? observation : part).boundingBox;
                  words.push({text: found[0], confidence: line.confidence,
                    x: box.origin.x, y: box.origin.y, width: box.size.width, height: box.size.height});
                }
              }
              return JSON.stringify(words);
            }
            """;

    /** In fractions of the picture, from its bottom left. */
    private record Found(String text, double confidence, double x, double y, double width, double height) {
        Word in(BufferedImage picture) {
            int wide = picture.getWidth();
            int tall = picture.getHeight();
            return new Word(
                    text,
                    new Bounds(
                            (int) Math.round(x * wide),
                            (int) Math.round((1 - y - height) * tall),
                            (int) Math.round(width * wide),
                            (int) Math.round(height * tall)),
                    confidence);
        }
    }

    @Override
    public String name() {
        return "Apple Vision";
    }

    @Override
    public List<Word> read(BufferedImage picture, Deadline deadline) {
        String json = Subprocess.run(
                List.of(osascript.toString(), "-l", "JavaScript", "-e", SCRIPT), environment, picture, deadline);
        try {
            return Stream.of(Json.MAPPER.readValue(json, Found[].class))
                    .map(found -> found.in(picture))
                    .toList();
        } catch (JsonProcessingException e) {
            throw new DesktopException(ReasonCode.DESKTOP_ERROR, "Apple Vision's answer is malformed. Turn OCR off.");
        }
    }
}
