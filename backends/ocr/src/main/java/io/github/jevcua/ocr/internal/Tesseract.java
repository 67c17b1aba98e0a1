package io.github.jevcua.ocr.internal;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The installed {@code tesseract} program. */
record Tesseract(Path program, Map<String, String> environment) implements OcrEngine {
    static final String HOW_TO_INSTALL = "To read apps that draw their own controls, install Tesseract: `"
            + (File.separatorChar == '/' ? "apt install tesseract-ocr" : "winget install UB-Mannheim.TesseractOCR")
            + "`.";

    /** Level 5 is a word: page, block, paragraph, line and word numbers, then box, confidence and text. */
    private static final Pattern WORD =
            Pattern.compile("(?m)^5(?:\t\\d+){5}\t(\\d+)\t(\\d+)\t(\\d+)\t(\\d+)\t([\\d.]+)\t(\\S+)");

    static Optional<OcrEngine> find(Map<String, String> environment) {
        Map<String, String> variables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        variables.putAll(environment);
        // Its Windows installer does not add it to the PATH.
        String installed = new File(variables.getOrDefault("ProgramFiles", "."), "Tesseract-OCR").getPath();
        return Stream.concat(
                        Stream.of(variables.getOrDefault("PATH", "").split(File.pathSeparator)), Stream.of(installed))
                .map(directory -> new File(directory, File.separatorChar == '/' ? "tesseract" : "tesseract.exe"))
                .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
                .findFirst()
                .map(file -> new Tesseract(file.toPath(), environment));
    }

    @Override
    public String name() {
        return "Tesseract, at " + program;
    }

    @Override
    public List<Word> read(BufferedImage picture, Deadline deadline) {
        List<String> command = List.of(
                program.toString(),
                "stdin",
                "stdout",
                "--psm",
                "6",
                "--dpi",
                "288",
                "-c",
                "tessedit_do_invert=0",
                "tsv");
        return WORD.matcher(Subprocess.run(command, environment, picture, deadline))
                .results()
                .map(row -> new Word(
                        row.group(6),
                        new Bounds(number(row, 1), number(row, 2), number(row, 3), number(row, 4)),
                        Double.parseDouble(row.group(5)) / 100))
                .toList();
    }

    private static int number(MatchResult row, int group) {
        return Integer.parseInt(row.group(group));
    }
}
