package io.github.jevcua.quarkus.deployment;

import dev.langchain4j.model.chat.ChatModel;
import io.github.jevcua.quarkus.CuaToolProviderSupplier;
import io.github.jevcua.quarkus.PlannerModelSupplier;
import io.github.jevcua.quarkus.internal.CuaBeans;
import io.github.jevcua.quarkus.internal.Deciders;
import io.github.jevcua.quarkus.internal.PlannerModels;
import io.github.jevcua.quarkus.internal.StopWithStream;
import io.github.jevcua.runtime.JevRuntime;
import io.quarkus.arc.deployment.AdditionalBeanBuildItem;
import io.quarkus.arc.deployment.AnnotationsTransformerBuildItem;
import io.quarkus.arc.deployment.UnremovableBeanBuildItem;
import io.quarkus.deployment.Capabilities;
import io.quarkus.deployment.Capability;
import io.quarkus.deployment.annotations.BuildProducer;
import io.quarkus.deployment.annotations.BuildStep;
import io.quarkus.deployment.builditem.AdditionalIndexedClassesBuildItem;
import io.quarkus.deployment.builditem.CombinedIndexBuildItem;
import io.quarkus.deployment.builditem.FeatureBuildItem;
import io.quarkus.deployment.metrics.MetricsCapabilityBuildItem;
import io.quarkus.runtime.metrics.MetricsFactory;
import io.smallrye.mutiny.Multi;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jboss.jandex.AnnotationTransformation;
import org.jboss.jandex.DotName;

class CuaProcessor {
    /** Named and not imported, as each of these needs a library that the application may lack. */
    private static final String OPTIONAL = "io.github.jevcua.quarkus.internal.";

    private static final DotName AI_SERVICE = DotName.createSimple("io.quarkiverse.langchain4j.RegisterAiService");

    @BuildStep
    FeatureBuildItem feature() {
        return new FeatureBuildItem("cua");
    }

    @BuildStep
    AdditionalBeanBuildItem beans() {
        return AdditionalBeanBuildItem.builder()
                .addBeanClasses(
                        CuaBeans.class,
                        Deciders.class,
                        PlannerModels.class,
                        CuaToolProviderSupplier.class,
                        StopWithStream.class,
                        StopWithStream.Binding.class)
                .setUnremovable()
                .build();
    }

    @BuildStep
    void integrations(
            CuaBuildConfig config,
            Capabilities capabilities,
            Optional<MetricsCapabilityBuildItem> metrics,
            BuildProducer<AdditionalBeanBuildItem> beans) {
        if (config.healthEnabled() && capabilities.isPresent(Capability.SMALLRYE_HEALTH)) {
            beans.produce(AdditionalBeanBuildItem.unremovableOf(OPTIONAL + "DesktopHealth"));
        }
        if (metrics.filter(present -> present.metricsSupported(MetricsFactory.MICROMETER))
                .isPresent()) {
            beans.produce(AdditionalBeanBuildItem.unremovableOf(OPTIONAL + "RunMetrics"));
        }
        if (capabilities.isPresent(Capability.OPENTELEMETRY_TRACER)) {
            beans.produce(AdditionalBeanBuildItem.unremovableOf(OPTIONAL + "RunSpans"));
        }
    }

    @BuildStep
    AnnotationsTransformerBuildItem stopWithStreams(CombinedIndexBuildItem index) {
        Set<DotName> services = index.getIndex().getAnnotations(AI_SERVICE).stream()
                .map(service -> service.target().asClass().name())
                .collect(Collectors.toSet());
        return new AnnotationsTransformerBuildItem(AnnotationTransformation.forMethods()
                .whenMethod(method -> method.returnType().name().equals(DotName.createSimple(Multi.class))
                        && !Collections.disjoint(method.declaringClass().interfaceNames(), services))
                .transform(method -> method.add(StopWithStream.Binding.class)));
    }

    /** quarkus-langchain4j inspects the supplier that a service names. */
    @BuildStep
    AdditionalIndexedClassesBuildItem index() {
        return new AdditionalIndexedClassesBuildItem(
                CuaToolProviderSupplier.class.getName(), PlannerModelSupplier.class.getName());
    }

    /** The decider is chosen at run time, so the build cannot tell whether a chat model is in use. */
    @BuildStep
    UnremovableBeanBuildItem lookedUpAtRunTime() {
        return UnremovableBeanBuildItem.beanTypes(ChatModel.class, JevRuntime.class, JevRuntime.Builder.class);
    }
}
