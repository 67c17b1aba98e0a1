package io.github.jevcua.quarkus.deployment;

import io.github.jevcua.quarkus.internal.CuaDevUiService;
import io.quarkus.deployment.IsLocalDevelopment;
import io.quarkus.deployment.annotations.BuildStep;
import io.quarkus.deployment.annotations.BuildSteps;
import io.quarkus.devui.spi.JsonRPCProvidersBuildItem;
import io.quarkus.devui.spi.page.CardPageBuildItem;
import io.quarkus.devui.spi.page.Page;

@BuildSteps(onlyIf = IsLocalDevelopment.class)
class CuaDevUi {

    @BuildStep
    CardPageBuildItem card() {
        CardPageBuildItem card = new CardPageBuildItem();
        card.addPage(Page.webComponentPageBuilder()
                .title("Elements")
                .icon("font-awesome-solid:sitemap")
                .componentLink("qwc-cua-elements.js"));
        card.addPage(Page.webComponentPageBuilder()
                .title("Traces")
                .icon("font-awesome-solid:shoe-prints")
                .componentLink("qwc-cua-traces.js"));
        return card;
    }

    @BuildStep
    JsonRPCProvidersBuildItem service() {
        return new JsonRPCProvidersBuildItem(CuaDevUiService.class);
    }
}
