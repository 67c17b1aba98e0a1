package io.github.jevcua.bench.measure;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Runs the sides of a comparison in turn, so that a busy moment of the machine falls on all of them. */
public final class AlternatingTimer {
    /** One contestant. */
    public interface Side {
        /** Prepares, times the work with {@link AlternatingTimer#time}, checks the result, and returns the nanoseconds. */
        long run() throws Exception;
    }

    /** A check of what timed work gave. */
    public interface Check<T> {
        void of(T result) throws Exception;
    }

    private AlternatingTimer() {}

    /** Each round starts with the next side, and the timings come in the order of {@code sides}. */
    public static List<Timings> run(int warmUp, int rounds, Side... sides) throws Exception {
        List<List<Long>> nanos =
                Stream.<List<Long>>generate(ArrayList::new).limit(sides.length).toList();
        for (int round = -warmUp; round < rounds; round++) {
            for (int turn = 0; turn < sides.length; turn++) {
                int side = Math.floorMod(round + turn, sides.length);
                long taken = sides[side].run();
                if (round >= 0) {
                    nanos.get(side).add(taken);
                }
            }
        }
        return nanos.stream().map(Timings::ofNanos).toList();
    }

    /** The nanoseconds that the work took. Its result is checked once the clock has stopped. */
    public static <T> long time(Callable<T> work, Check<T> check) throws Exception {
        long start = System.nanoTime();
        T result = work.call();
        long nanos = System.nanoTime() - start;
        check.of(result);
        return nanos;
    }

    public static void require(boolean right, String otherwise) {
        if (!right) {
            throw spoiled(otherwise);
        }
    }

    public static DesktopException spoiled(String why) {
        return new DesktopException(
                ReasonCode.NOT_VERIFIED, "The sides cannot be compared: " + why + ". Run it again.");
    }
}
