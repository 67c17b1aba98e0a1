package io.github.jevcua.app.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;

/** What this JVM holds, after a collection. */
record Usage(long heapKb, int threads, long descriptors, long children) {
    private static final long HEAP_SLACK_KB = 4096;
    /** Pools let idle threads go, and make them again. */
    private static final int SLACK = 4;

    static Usage now() {
        ManagementFactory.getMemoryMXBean().gc();
        return new Usage(
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1024,
                ManagementFactory.getThreadMXBean().getThreadCount(),
                ((UnixOperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getOpenFileDescriptorCount(),
                ProcessHandle.current().descendants().count());
    }

    void assertFlatSince(Usage warm) {
        assertThat(heapKb).as("heap, KB").isLessThanOrEqualTo(warm.heapKb + HEAP_SLACK_KB);
        assertThat(threads).as("threads").isLessThanOrEqualTo(warm.threads + SLACK);
        assertThat(descriptors).as("descriptors").isLessThanOrEqualTo(warm.descriptors + SLACK);
        assertThat(children).as("child processes").isLessThanOrEqualTo(warm.children + SLACK);
    }
}
