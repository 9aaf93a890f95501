package main

import (
	"archive/zip"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/mod/sumdb/tlog"
)

// A checkpoint is what a signed note says: a log's name, its size and its root.
type checkpoint struct {
	origin string
	tlog.Tree
}

func openNote(signed string, key ed25519.PublicKey) (checkpoint, error) {
	origin, _, _ := strings.Cut(signed, "\n")
	namedKey, err := note.NewEd25519VerifierKey(origin, key)
	if err != nil {
		return checkpoint{}, err
	}
	verifier, err := note.NewVerifier(namedKey)
	if err != nil {
		return checkpoint{}, fmt.Errorf("this is not a checkpoint: %w", err)
	}
	opened, err := note.Open([]byte(signed), note.VerifierList(verifier))
	if err != nil {
		return checkpoint{}, fmt.Errorf("a checkpoint is not signed with this key: %w", err)
	}
	lines := strings.Split(opened.Text, "\n")
	if len(lines) < 4 {
		return checkpoint{}, errors.New("a signed note is not a checkpoint")
	}
	size, err := strconv.ParseInt(lines[1], 10, 64)
	if err != nil {
		return checkpoint{}, err
	}
	root, err := tlog.ParseHash(lines[2])
	return checkpoint{origin, tlog.Tree{N: size, Hash: root}}, err
}

// readCheckpoint takes an evidence file, the JSON of `keepfor audit checkpoint`, or a signed note.
func readCheckpoint(path string, key ed25519.PublicKey) (checkpoint, error) {
	var text []byte
	archive, err := zip.OpenReader(path)
	if err == nil {
		defer archive.Close()
		text, err = fs.ReadFile(archive, "checkpoint")
	} else {
		text, err = os.ReadFile(path)
	}
	if err != nil {
		return checkpoint{}, err
	}
	var document struct{ Note string }
	if json.Unmarshal(text, &document) != nil {
		return openNote(string(text), key)
	}
	if document.Note == "" {
		return checkpoint{}, fmt.Errorf("%s has no signed note", path)
	}
	return openNote(document.Note, key)
}
