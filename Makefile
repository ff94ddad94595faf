# `sam build` calls these targets. The functions all ship the same zip, which Maven rebuilds only
# when a source is newer. Folders are among the sources so that a deleted file counts too.

ZIP := functions/lambda/target/gridmate-lambda.zip
MODULES := $(addprefix functions/,engine formats pipeline lambda)
SOURCES := pom.xml LICENSE $(addsuffix /pom.xml,$(MODULES)) \
	$(shell find $(addsuffix /src,$(MODULES)) -path '*/src/test' -prune -o -print)
JAR := $(if $(JAVA_HOME),$(JAVA_HOME)/bin/)jar

# Unless told to build in the source, SAM runs this file from a fresh copy of the checkout for each function.
# So the zip is made beside the file itself, where the next function finds it. In a container, that is read-only.
build-%Function:
	home=$$(dirname "$(strip $(MAKEFILE_LIST))"); if [ -w "$$home" ]; then cd "$$home"; fi; \
	zip=$$PWD/$(ZIP); $(MAKE) $(ZIP) && cd "$(ARTIFACTS_DIR)" && "$(JAR)" --extract --file "$$zip"

$(ZIP): $(SOURCES)
	mvn --quiet --batch-mode -Dquick -DskipTests --projects functions/lambda --also-make package
	touch $@
